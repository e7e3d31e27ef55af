class PuzzleTest { @org.junit.Test void solves() {} }
