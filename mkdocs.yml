site_name: Field Manual
site_description: Rules, exact odds and printable play aids for three tabletop games.
# Pages end in .html, so that links also work straight from disk.
use_directory_urls: false

theme:
  name: material
  custom_dir: templates/theme
  font: false
  favicon: assets/icon.svg
  icon:
    logo: material/chevron-triple-up
  features: [navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to light mode}

plugins:
  - search:
      lang: en
  - fieldmanual:
      rules: !ENV [FIELDMANUAL_RULES, ""]
      back_offset: !ENV [FIELDMANUAL_BACK_OFFSET, "0,0"]

markdown_extensions:
  - attr_list
  - toc:
      toc_depth: 2

extra_css: [assets/css/site.css]

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

# The plugin puts each game's pages after Home.
nav:
  - Home: index.md
  - For your table:
      - Print kit: print.md
      - House rules: house-rules.md
      - What house rules do: balance.md
  - Manual:
      - Commands and Python: manual/commands.md
      - House-rule files: manual/house-rules.md
      - Publishing: manual/publishing.md
      - How the figures are made: manual/methods.md
      - Speed: manual/speed.md
      - Development: manual/development.md
