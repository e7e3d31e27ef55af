def move(n, a, b, c):
    if n:
        move(n - 1, a, c, b)
        print(b, "gets", n, "off", a)
        move(n - 1, c, b, a)


while input("1 to solve, q to quit\n") == "1":
    move(int(input()), "A", "C", "B")
