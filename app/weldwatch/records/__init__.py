"""What is kept of each weld: its record, its clip and its labels."""
