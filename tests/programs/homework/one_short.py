def carry(height, here, there, via):
    if height > 1:
        carry(height - 1, here, via, there)
        print(here, "->", there)
        carry(height - 1, via, there, here)


carry(4, "A", "C", "B")
