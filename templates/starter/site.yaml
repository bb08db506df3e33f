# yaml-language-server: $schema=../node_modules/companioncourt-docket/dist/schemas/site.json
title: Docket

# The Pages workflow builds for the address that GitHub reports. Set this for builds made elsewhere.
# url: https://example.github.io/docket

# With a repository, "Appeal this verdict" opens its issue form.
# repository: https://github.com/example/docket

# Keeps the boards of each date at an address that can be cited, and publishes what `docket verify` needs.
# Sealed Markdown is then published whole, with its comments.
editions: true

# Say what each respondent is: a base-model, your own-product, or someone else's product.
# respondents:
#   some-model: { track: base-model }
