package week6;

public class Main {
    public static void main(String[] args) throws InterruptedException {
        new Puzzle(3).carry(3, Puzzle.Peg.A, Puzzle.Peg.C, Puzzle.Peg.B);
    }
}
