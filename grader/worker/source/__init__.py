"""Reads a student's file into statements and definitions, before any of it runs."""
