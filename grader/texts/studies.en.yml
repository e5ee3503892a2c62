# A study is a step that is handed out as finished code, to be judged and perhaps mended.
ask: "Do you believe it? After the colon below, write yes, or no and the letter of the guilty line."
guess: "guess {{ function }}:"
missing: "{{ file }} needs `{{ function }}` as students get it, because the solution's guess says that it leaks."
