"""A host with phones, on the tests' own clock. The phones' pages skip the socket."""

from hashlib import md5

from audiogame import cli
from audiogame.frontends.browser import inputs
from tests.frontends.browser.served import LOOPBACK, Kept
from tests.table.remote.parties import Party


class Phone(Kept):
    """One visit by a browser, which is known by a word. `visit` is None if it was refused."""

    def __init__(self, party, browser, link=""):
        super().__init__()
        key = md5(browser.encode()).hexdigest()
        hello = inputs.Hello(link.partition("#")[2], key, touch=True)
        self.party, self.visit = party, party.phones.door._admit(hello)
        if self.visit:
            self.visit.attach(self, hello)

    def take(self, event):
        self.visit.take(event)

    def tap(self, *controls):
        for control in controls:
            self.take(inputs.Pressed(self.update["screen"], control))
        return self

    def write(self, text, field="field"):
        self.take(inputs.Typed(self.update["screen"], field, text))
        return self

    @property
    def view(self):
        table = self.visit.app.stack.table
        return table and table.table.view

    @property
    def prompt(self):
        return self.view and self.view.prompt

    def move(self, choice=None):
        prompt = self.prompt
        self.tap(*choice or prompt.legal[: prompt.count])
        self.tap(*["confirm"] * (prompt.of_cards and prompt.face_down))


class PhoneParty(Party):
    """`audiogame host GAME --phones N`."""

    def __init__(self, game=cli.HEARTS, phones=1, **flags):
        super().__init__(
            game, flags.pop("friends", 0), phones=phones, **{"listen": LOOPBACK, **flags}
        )

    @property
    def phones(self):
        return self.host.app.stack.lobby.hosting.phones

    def visit(self, browser, link=""):
        phone = Phone(self, browser, link)
        self.settle(3)
        return phone

    def sit(self, name):
        phone = self.visit(name, self.phones.link).write(name).tap("join")
        self.settle()
        return phone

    def play(self, phones, done):
        for _round in range(1000):
            if done():
                return
            for phone in phones:
                if phone.prompt:
                    phone.move()
            for player in self:
                self.step(player, deals=False)
            self.settle(1)
        raise AssertionError("the game never got there")

    def restart(self):
        self.host.app.close()
        self.launch(place=0, command="resume", listen=LOOPBACK)
        self.settle(2)

    def close(self):
        logs = [home.errors for home in (self.host.home, *self.host.home.phones())]
        self.host.app.close()
        assert [log.read_text() for log in logs if log.exists()] == []
