"""Scripted pupils on real sockets, to fill a class round the pages under test."""

import asyncio

from tests.support.client import Client, token_of
from tests.support.virtual_class import FACES
from tests.support.wire import in_background, session


class Classmate(Client):
    def __init__(self, url, code, number):
        super().__init__(url, code, token_of(f"p{number}"), seed=number)
        self.median_ms = 2000 + number % 7 * 500
        self.active, self._acted_on = False, (None, None)
        self.on_news = lambda _: self.act()

    def act(self):
        """Once for each thing that it is told, and not before its last command has been answered."""
        play, view = self._acted_on
        if self.active and not self.unanswered and (play is not self.play or view is not self.view):
            command = self.next_command()
            if wait := command and self.wait_before(command):
                asyncio.get_running_loop().call_later(wait, self.act)
                return
            self._acted_on = self.play, self.view
            if command:
                self.ask(command)


class Classmates:
    def __init__(self, url, code):
        self._url, self._code, self.pupils = url, code, {}

    def join(self, numbers):
        async def connect(number):
            return await Classmate(self._url, self._code, number).connect(session())

        for number in numbers:
            self.pupils[number] = in_background(connect(number))
            assert self.ask(number, type="class.join", number=number, face=FACES[number * 7 % 10]) is None

    def ask(self, who, /, **command):
        """The refusal's code, or None."""

        async def ask():
            return await self.pupils[who].ask(command)

        return in_background(ask())

    def play(self, numbers=None):
        """From now on only these do whatever there is to do; by default, all."""

        async def wake():
            for number, pupil in self.pupils.items():
                pupil.active = numbers is None or number in numbers
                pupil.act()

        in_background(wake())

    def drop(self, number):
        in_background(self.pupils.pop(number).close())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pupil in self.pupils.values():
            in_background(pupil.close())
