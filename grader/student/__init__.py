"""What a student sees at home: pytest, hints, watch mode."""
