"""The lesson's nine steps on ten bean pots."""
