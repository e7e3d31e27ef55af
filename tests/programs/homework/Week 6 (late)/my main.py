import pathlib
import time

from queue import carry

time.sleep(600)
carry(3, *(pathlib.Path(__file__).parent / "pegs.txt").read_text().split())
