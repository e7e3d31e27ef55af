def carry(height, here, there, via):
    if height:
        carry(height - 1, here, via, there)
        print(f"Move disk {height} from {here} to {there}")
        input("Press Enter")
        carry(height - 1, via, there, here)


carry(int(input()), "A", "C", "B")
