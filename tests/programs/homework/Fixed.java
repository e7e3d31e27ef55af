public class Fixed {
    private static void carry(int height, char here, char there, char via) {
        if (height == 0) {
            return;
        }
        carry(height - 1, here, via, there);
        System.out.println("Move disk " + height + " from " + here + " to " + there);
        carry(height - 1, via, there, here);
    }

    public static void main(String[] args) {
        carry(3, 'A', 'C', 'B');
    }
}
