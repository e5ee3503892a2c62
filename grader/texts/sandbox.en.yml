unknown: "BESKAT_SANDBOX is `{{ chosen }}`. It may be `kernel`, `wasm` or `hooks`, or unset for the safest that this computer has."
no_kernel: "BESKAT_SANDBOX is `kernel`, which needs Linux with Landlock and libseccomp. Unset it to use the WebAssembly sandbox."
hooks: "BESKAT_SANDBOX is `hooks`, which does not stop a determined student. Use it only for work that you have read."
first_time: "Setting up the sandbox. This happens once, and may download about 12 MB."
unavailable: |
  Nothing was marked, because the sandbox that keeps students' code away from your files could not start.

  {{ why }}

  {% if means != "hooks" %}For work that you have read and trust, you can instead set BESKAT_SANDBOX=hooks, a weaker guard.{% endif %}
no_process: "The process that does the marking ended as soon as it was started."
lacked: >-
  This work uses {{ libraries | listed }}, and the sandbox has only numpy and most of the standard library.
  Read the file, then mark it by hand, or run again with BESKAT_SANDBOX=hooks and the library installed.
full_disk: "The disk that holds temporary files is full. Free some space and run again."
saved: "Wrote {{ file }}. On the other computer, run: beskat runtime --load {{ file.name }}"
ready: "The sandbox is ready ({{ means }})."
