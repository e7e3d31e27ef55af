def power(base, times):
    return 1 if times == 0 else base * power(base, times - 1)


def solve(disks):
    piles = {"A": list(range(disks, 0, -1)), "B": [], "C": []}

    def carry(height, here, there, via):
        if height:
            carry(height - 1, here, via, there)
            piles[there].append(piles[here].pop())
            print(here, "->", there)
            carry(height - 1, via, there, here)

    carry(disks, "A", "C", "B")


print("It takes", power(2, 4) - 1, "moves")
solve(4)
