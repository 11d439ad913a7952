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
      folders: !ENV [FIELDMANUAL_FOLDERS, ""]
      site_url: !ENV [FIELDMANUAL_SITE_URL, ""]
      back_offset: !ENV [FIELDMANUAL_BACK_OFFSET, "0,0"]

markdown_extensions:
  - attr_list
  - toc:
      toc_depth: 2

extra_css: [assets/css/manual.css]

validation:
  anchors: warn
  omitted_files: ignore
  unrecognized_links: warn

# Material's menu, for the manual. The players' pages have their own, in templates/theme/page.html.
nav:
  - Back to the games: index.md
  - At the table: manual/at-the-table.md
  - Asking the odds: manual/asking-the-odds.md
  - Playing a friend: manual/with-friends.md
  - Your own game: manual/your-own-game.md
  - Your own cards and dice: manual/your-own-cards.md
  - The computer, and playtests: manual/playtests.md
  - A rulebook that you already have: manual/your-rulebook.md
  - Your club’s own site: manual/your-own-site.md
  - Commands and Python: manual/commands.md
  - House-rule files: manual/house-rules.md
  - Rules in force, and paper: manual/rules-in-force.md
  - Languages: manual/languages.md
  - Publishing: manual/publishing.md
  - How the figures are made: manual/methods.md
  - Speed: manual/speed.md
  - Development: manual/development.md
