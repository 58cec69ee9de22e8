from gambeson.cli import flags
from gambeson.cli.output import print_json, print_table


def maps(as_json: flags.Json = False) -> None:
    """List the maps that come with the game."""
    from gambeson.files.maps import load_map, shipped_maps
    from gambeson.lab.listings import describe_map

    entries = [
        {"id": name, "path": str(path)} | describe_map(load_map(path))
        for name, path in shipped_maps().items()
    ]
    if as_json:
        print_json(entries)
    else:
        print_table(
            ["id", "title", "size", "briefing"],
            (
                [each["id"], each["title"], f"{each['width']}x{each['height']}", each["briefing"]]
                for each in entries
            ),
        )
