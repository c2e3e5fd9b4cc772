"""The command that keeps a community pet."""

import os
from argparse import Namespace, RawDescriptionHelpFormatter
from pathlib import Path

from pypet.bundle.errors import BuildError
from pypet.cli.console import Commands, command

_ACTIONS = {
    "status": "how the pet is, and its settings",
    "pause": "stop reading and sending",
    "resume": "start again",
    "on FEATURE": "switch a feature on; status lists them",
    "off FEATURE": "switch it off",
    "block WHO": "ignore @name@server.example, or all of server.example",
    "unblock WHO": "lift a block",
    "queue": "list lessons and nicknames, each with a number",
    "approve NUMBER": "let the pet say it",
    "reject NUMBER": "remove it",
    "unname WHO": "clear someone's nickname",
    "undo": "take back the latest approval, removal, block or unblock",
    "relationship WHO": "someone's bond, in numbers",
    "name NAME": "rename the pet",
    "personality KIND": "balanced, chaotic, calm, suspicious, affectionate or dramatic",
    "visibility LEVEL": "public, unlisted, private or direct",
    "export FILE": "write the pet to a file, without the token",
    "import FILE": "take a pet from a file, and set this one aside",
    "start-over": "set the pet aside, so that the next run hatches another",
    "set-aside": "list the pets that are set aside",
    "bring-back PET": "swap one of them, by name or id, for the pet that is here",
}


def add_commands(commands: Commands) -> None:
    parser = command(commands, "community", community)
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.epilog = "actions:\n" + "\n".join(f"  {use:18}{does}" for use, does in _ACTIONS.items())
    parser.add_argument("--server", metavar="URL", help="the bot account's server")
    parser.add_argument("--state", metavar="DIR", type=Path, required=True, help="the pet's folder")
    parser.add_argument("--once", action="store_true", help="handle what is waiting, then exit")
    names = [use.split()[0] for use in _ACTIONS]
    parser.add_argument("action", nargs="?", choices=names, metavar="ACTION", help="see below")
    parser.add_argument("subject", nargs="?", default="", metavar="SUBJECT")


def community(args: Namespace) -> None:
    """Keep a pet that a Fediverse community raises together. The token is in PYPET_TOKEN."""
    from pypet.community.errors import KeeperError
    from pypet.community.mastodon.api import Access, checked_server, checked_token
    from pypet.terminal.controls import act
    from pypet.terminal.folder import Folder
    from pypet.terminal.host import Terminal

    folder, token = Folder(args.state), os.environ.get("PYPET_TOKEN", "")
    try:
        if args.action:
            return _say(act(folder, args.action, args.subject))
        if not args.server:
            raise KeeperError("Give the bot account's server with --server URL.")
        if not token:
            raise KeeperError("Put the bot account's access token in PYPET_TOKEN.")
        access = Access(checked_server(args.server), checked_token(token))
        with folder.held():
            terminal = Terminal(folder, _say)
            (terminal.keep_once if args.once else terminal.keep)(access)
    except KeeperError as refusal:
        raise BuildError(str(refusal)) from None


def _say(text: str) -> None:
    try:
        print(text, flush=True)
    except UnicodeEncodeError:
        print(text.encode("ascii", errors="backslashreplace").decode(), flush=True)
