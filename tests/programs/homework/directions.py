def carry(height, left):
    if height:
        carry(height - 1, not left)
        print(height, "left" if left else "right")
        carry(height - 1, not left)


carry(int(input()), True)
