"""`nbgrader collect`, following no link and stopped by no one submission."""

import contextlib
import os
import shutil
from pathlib import Path
from typing import Any

from nbgrader.exchange.default import ExchangeCollect
from nbgrader.utils import ignore_patterns


class Collect(ExchangeCollect):
    def do_copy(self, src: str, dest: str, log: Any = None) -> None:
        """The teacher reads the exchange, so a link there could fetch the solutions into a student's feedback."""
        directory = self.coursedir
        ignored = ignore_patterns(directory.ignore, directory.include, directory.max_file_size, self.log)

        def left_out(folder: str, names: list[str]) -> set[str]:
            links = {name for name in names if Path(folder, name).is_symlink()}
            for name in links:
                self.log.warning("Not following the link %s", Path(folder, name))
            return links | set(ignored(folder, [name for name in names if name not in links]))

        try:
            if os.path.islink(src):
                raise OSError("it is a link")
            if self.get_size(src) > 1000 * directory.max_dir_size:
                raise OSError("it is larger than CourseDirectory.max_dir_size")
            shutil.copytree(src, dest, symlinks=True, ignore=left_out)
        except OSError as error:
            self.log.error("Could not collect all of %s: %s", src, error)
        for path in [Path(dest), *Path(dest).rglob("*")]:
            if path.is_symlink():  # made while we were copying
                path.unlink()
            elif directory.groupshared:
                with contextlib.suppress(OSError):
                    path.chmod(path.stat().st_mode | (0o2770 if path.is_dir() else 0o660))
