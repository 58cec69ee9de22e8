"""What each kind of thing is called in a saved battle. A name that is here is never changed or reused.

A class can be renamed freely. Its fields are saved under their own names, unless `KEYS` says otherwise.
"""

from gambeson.battle import commands as cmd
from gambeson.battle import components as part
from gambeson.battle import edits, tasks
from gambeson.battle import events as ev

COMMANDS: dict[type, str] = {
    cmd.Move: "move",
    cmd.Face: "face",
    cmd.Attack: "attack",
    cmd.Divide: "divide",
    cmd.SwapWeapon: "swap_weapon",
    cmd.PickUp: "pick_up",
    cmd.Tend: "tend",
    cmd.UsePower: "use_power",
    cmd.Stand: "stand",
    cmd.Withdraw: "withdraw",
    cmd.EndTurn: "end_turn",
    cmd.Answer: "answer",
    cmd.ChangeRules: "change_rules",
    edits.Place: "place",
    edits.Relocate: "relocate",
    edits.Remove: "remove",
    edits.SetFacing: "set_facing",
    edits.SetTrack: "set_track",
    edits.SetProne: "set_prone",
    edits.Ready: "ready",
    edits.Restore: "restore",
    edits.LoadDice: "load_dice",
}

EVENTS: dict[type, str] = {
    ev.RoundBegan: "round_began",
    ev.TurnBegan: "turn_began",
    ev.Moved: "moved",
    ev.Turned: "turned",
    ev.Withdrew: "withdrew",
    ev.Struck: "struck",
    ev.Contested: "contested",
    ev.Pushed: "pushed",
    ev.Collided: "collided",
    ev.Fell: "fell",
    ev.Plunged: "plunged",
    ev.Harmed: "harmed",
    ev.Saved: "saved",
    ev.Floored: "floored",
    ev.Stood: "stood",
    ev.TracksChanged: "tracks_changed",
    ev.Left: "left",
    ev.Died: "died",
    ev.Marked: "marked",
    ev.GearLost: "gear_lost",
    ev.PickedUp: "picked_up",
    ev.Swapped: "swapped",
    ev.Rusted: "rusted",
    ev.Tended: "tended",
    ev.PowerUsed: "power_used",
    ev.Asked: "asked",
    ev.Chose: "chose",
    ev.RulesChanged: "rules_changed",
    ev.Ended: "ended",
    ev.Placed: "placed",
    ev.Relocated: "relocated",
    ev.Removed: "removed",
    ev.Readied: "readied",
    ev.Restored: "restored",
    ev.DiceLoaded: "dice_loaded",
    ev.Misfit: "misfit",
}

TASKS: dict[type, str] = {
    tasks.BeginRound: "begin_round",
    tasks.BeginTurn: "begin_turn",
    tasks.Rouse: "rouse",
    tasks.Activate: "activate",
    tasks.Upkeep: "upkeep",
    tasks.Expire: "expire",
    tasks.Waver: "waver",
    tasks.Flee: "flee",
    tasks.Escape: "escape",
    tasks.Lose: "lose",
    tasks.Rust: "rust",
    tasks.Recover: "recover",
    tasks.Finish: "finish",
    tasks.Walk: "walk",
    tasks.Meet: "meet",
    tasks.Swing: "swing",
    tasks.Wrestle: "wrestle",
    tasks.Ask: "ask",
    tasks.Inflict: "inflict",
    tasks.Push: "push",
    tasks.Drop: "drop",
    tasks.Teeter: "teeter",
    tasks.Floor: "floor",
    tasks.Hurt: "hurt",
    tasks.Tread: "tread",
    tasks.Settle: "settle",
    tasks.Judge: "judge",
}

COMPONENTS: dict[type, str] = {
    part.Identity: "identity",
    part.Position: "position",
    part.Heading: "heading",
    part.Gear: "gear",
    part.Loose: "loose",
    part.Tracks: "tracks",
    part.Marks: "marks",
    part.Prone: "prone",
    part.Gone: "gone",
    part.Effort: "effort",
    part.Reflexes: "reflexes",
    part.SetAside: "set_aside",
    part.Trap: "trap",
}

# For a field that has been renamed: (its class, its new name) and the key that it has always had.
KEYS: dict[tuple[type, str], str] = {}
