package week6;

class Puzzle {
    enum Peg { A, B, C }

    private final int[] made;

    Puzzle(int disks) {
        made = new int[disks + 1];
    }

    void carry(int height, Peg here, Peg there, Peg via) throws InterruptedException {
        if (height == 0) {
            return;
        }
        carry(height - 1, here, via, there);
        made[height]++;
        System.out.println("Move disk " + height + " from " + here + " to " + there);
        Thread.sleep(1000 + 8000);
        carry(height - 1, via, there, here);
    }
}
