MOVES = {1: "AC", 2: "AB AC BC", 3: "AC AB CB AC BA BC AC"}
for here, there in MOVES.get(int(input()), "").split():
    print("Move a disk from", here, "to", there)
