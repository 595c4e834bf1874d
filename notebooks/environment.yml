name: twinlux-notebooks
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.12
  - pandas
  - matplotlib-base
  - ipykernel
  - nbclient
