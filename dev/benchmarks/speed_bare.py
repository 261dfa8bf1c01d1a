"""The bare pygame programs that the game is measured against. Each is run with `python -c`."""

_WINDOW = """
import pygame
pygame.init()
pygame.display.set_caption("audiogame")
pygame.display.set_mode((1280, 800))
"""

BEEP = f"""{_WINDOW}
from array import array
beep = pygame.mixer.Sound(buffer=array("h", ([9000] * 100 + [-9000] * 100) * 22))
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.KEYDOWN and event.key != pygame.K_LCTRL:
        beep.play()
"""
"""A square wave that is loud from its first sample, through the mixer as pygame sets it up."""

ONE_WORD = f"""{_WINDOW}
import os, socket
server = socket.socket(socket.AF_UNIX)
server.connect(os.environ["SPEECHD_ADDRESS"].partition(":")[2])
for line in b"SPEAK", b"Main\\r\\n.":
    server.sendall(line + b"\\r\\n")
    server.recv(999)
while pygame.event.wait().type != pygame.QUIT:
    pass
"""
"""The game's own first word, written straight to Speech Dispatcher with no library."""

SAME_WORDS = f"""{_WINDOW}
import os, socket, sys
server, words = socket.socket(socket.AF_UNIX), iter(sys.argv[1:])
server.connect(os.environ["SPEECHD_ADDRESS"].partition(":")[2])
while (event := pygame.event.wait()).type != pygame.QUIT:
    if event.type == pygame.KEYDOWN:
        speech = [] if event.key == pygame.K_LCTRL else ["SPEAK", next(words) + "\\r\\n."]
        for line in ["CANCEL self", *speech]:
            server.sendall(line.encode() + b"\\r\\n")
            server.recv(999)
"""
"""At each key, it has Speech Dispatcher say the next of its arguments."""

ONE_WORD_TUNED = f"""import os; os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"{ONE_WORD}"""
"""Like the game, it keeps SDL from loading OpenGL. It shows how much of the result that is."""

LOOP = f"""{_WINDOW}
clock = pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    clock.tick(60)
"""
"""It draws nothing."""
