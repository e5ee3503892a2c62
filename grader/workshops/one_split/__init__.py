"""How much does the winner depend on the split?"""
