"""Folders that are kept in the user's cache."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from grader.wasm import store


def test_a_kept_folder_is_made_once_and_a_half_made_one_again(tmp_path, monkeypatch):
    monkeypatch.setenv("BESKAT_CACHE", str(tmp_path))
    with pytest.raises(ZeroDivisionError):
        store.kept("thing", [b"1"], lambda folder: (folder / "half").touch() or 1 / 0)
    made = []
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(lambda _: store.kept("thing", [b"1"], made.append), range(4)))
    assert made == list(folders) and not (made[0] / "half").exists()


def test_deno_is_given_the_real_folder_under_the_microsoft_stores_python(tmp_path, monkeypatch):
    """That Python sends a new folder under AppData elsewhere. Here a link stands for what only it can see."""
    asked, real, mkdir = tmp_path / "Local", tmp_path / "Packages", Path.mkdir

    def redirected(folder, *args, **kwargs):
        if folder == asked and not asked.exists():
            mkdir(real)
            return asked.symlink_to(real)
        return mkdir(folder, *args, **kwargs)

    monkeypatch.setattr(Path, "mkdir", redirected)
    monkeypatch.setenv("BESKAT_CACHE", str(asked))
    filled = []
    store.kept("thing", [b"1"], filled.append)
    assert filled[0].parent == real
