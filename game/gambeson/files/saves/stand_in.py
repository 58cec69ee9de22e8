from gambeson.files.saves.missing_rules import missing  # noqa: F401
