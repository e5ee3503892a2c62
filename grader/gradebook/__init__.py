"""A term's marks. The `store` only grows, `people` and `marks` are worked out from it, and the rest shows them."""
