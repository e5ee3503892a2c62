"""The `beskat` command. Each subcommand is the `command` in the module of its name, imported only when used."""

import gc
import importlib
import io
import pkgutil
import sys

import click


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return [name.replace("_", "-") for name in names if not name.startswith("_")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{__name__}.{cmd_name.replace('-', '_')}").command


@click.group(cls=_Commands)
@click.version_option(package_name="beskat")
def main() -> None:
    """Beş Kat: learn cross-validation by coding it. Start with `beskat demo`."""
    gc.set_threshold(50_000)  # A term's results are many small objects, which Python would search again and again.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows pipes cannot carry every letter
            stream.reconfigure(encoding="utf-8", errors="replace")
