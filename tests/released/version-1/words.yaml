format: memchart-words
version: 1
decimal_mark: ","
group_mark: "."
words:
  kernel: Kernel
  hits: Treffer
  hit rate: Trefferquote
  "{} dispatches": "{} Aufrufe"
