no_deno: |
  This needs Deno, which is not installed. Install it into the Python that runs Beş Kat ({{ python }}):
    python -m pip install "deno>=2.9,<3"
no_deno_wheel: >-
  This needs Deno, which has no package for this kind of Python ({{ platform }}). On Windows, install the Python that is
  labelled "64-bit", which also runs on Windows 11 for ARM, and install Beş Kat with that one.
cache_on_a_share: >-
  {{ folder }} is on a network drive, from which Deno cannot safely run. Set the environment variable BESKAT_CACHE to a
  folder on this computer.
not_fetched: |
  Beş Kat must download the files that run Python as WebAssembly, once, and could not:
  {{ why }}
  Check the internet connection and try again.
  With no internet here, run `beskat runtime --save runtime.zip` on a computer that has it,
  bring the file over, and run `beskat runtime --load runtime.zip`.
wrong_hash: "{{ file }} is not the file that this version of Beş Kat expects, so it was not used. Fetch it again."
deno_failed: |
  Deno stopped with an error:
  {{ why }}
not_saved_runtime: "{{ file }} is damaged, or was not written by `beskat runtime --save` of this version of Beş Kat."
