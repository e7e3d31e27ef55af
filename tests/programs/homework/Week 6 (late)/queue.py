def carry(height, here, there, via):
    if height:
        carry(height - 1, here, via, there)
        print(f"Move disk {height} from {here} to {there}")
        carry(height - 1, via, there, here)


if __name__ == "__main__":
    carry(1, "A", "C", "B")
