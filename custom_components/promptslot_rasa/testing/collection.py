"""Turning a conversation file into pytest-asyncio tests."""

from collections.abc import Callable
from types import ModuleType
from typing import Any

import pytest

from promptslot.errors import DataError
from promptslot_rasa.testing.playing import play
from promptslot_rasa.testing.script import Conversation, read_conversations


class ConversationFile(pytest.Module):
    """Poses as a module of test functions, so that fixtures and other plugins work as usual."""

    def _getobj(self) -> ModuleType:
        return ModuleType(self.path.stem)

    def collect(self) -> list[pytest.Item]:
        try:
            conversations = read_conversations(self.path)
        except DataError as error:
            raise self.CollectError(str(error)) from None
        return [item for conversation in conversations for item in self._items(conversation)]

    def _items(self, conversation: Conversation) -> list[pytest.Item]:
        test = self._test(conversation)
        name = conversation.name.replace("::", ":")  # which parts a test's id
        setattr(self.obj, name, test)
        items = self.ihook.pytest_pycollect_makeitem(collector=self, name=name, obj=test)
        for item in items:
            item.reportinfo = lambda: (self.path, conversation.line - 1, name)
        return items

    def _test(self, conversation: Conversation) -> Callable[..., Any]:
        @pytest.mark.asyncio(loop_scope="session")
        @pytest.mark.conversation(env=conversation.env)
        async def test(rasa_assistant: Any) -> None:
            try:
                failure = await play(conversation, rasa_assistant, self.nodeid)
            finally:
                rasa_assistant.set_clock(None)  # before pytest reads it to time the test
            if failure:
                pytest.fail(failure, pytrace=False)

        test.__test__ = True
        if conversation.fixtures:
            return pytest.mark.usefixtures(*conversation.fixtures)(test)
        return test
