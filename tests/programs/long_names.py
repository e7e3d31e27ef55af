def move_tower(height, from_pole, to_pole, with_pole):
    if height >= 1:
        move_tower(height - 1, from_pole, with_pole, to_pole)
        print("Move disk", height, "from", from_pole, "to", to_pole)
        move_tower(height - 1, with_pole, to_pole, from_pole)


move_tower(3, "A", "C", "B")
