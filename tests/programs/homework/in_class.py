import enum


class Peg(enum.Enum):
    LEFT, MIDDLE, RIGHT = "ABC"


class Puzzle:
    def __init__(self, disks):
        self.piles = {Peg.LEFT: list(range(disks, 0, -1)), Peg.MIDDLE: [], Peg.RIGHT: []}

    def carry(self, here, there, via, height):
        if height:
            self.carry(here, via, there, height - 1)
            self.piles[there].append(self.piles[here].pop())
            print(f"Move disk {self.piles[there][-1]} from {here.value} to {there.value}")
            self.carry(via, there, here, height - 1)


Puzzle(3).carry(Peg.LEFT, Peg.RIGHT, Peg.MIDDLE, 3)
