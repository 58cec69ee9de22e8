"""Mouse, keys and gamepad on the board, turned into what the planner understands."""

from gambeson.battle.action import AimedAt, AnyAction
from gambeson.battle.choice import Asking, Choice
from gambeson.field.geometry import STEPS, Cell, Facing, ahead
from gambeson.ui.battle.action_keys import OPTION_KEYS
from gambeson.ui.battle.panels.action_bar import TileButton
from gambeson.ui.battle.panels.pool_control import DiceRow, dial_keys
from gambeson.ui.battle.panels.prompt import ReplyButton
from gambeson.ui.battle.panels.tiles import BarEntry, extras_for, tiles_for
from gambeson.ui.battle.planning.planner import Mode, Planner
from gambeson.ui.board.playback.stage import Stage
from gambeson.ui.kit.events import PointerButton, PointerDown
from gambeson.ui.kit.keys import ARROWS, Input
from gambeson.ui.kit.widgets import ButtonStyle, Widget
from gambeson.ui.kit.widgets.controls import Controls
from gambeson.ui.kit.window import App

_FACING_OF = {step: facing for facing, step in STEPS.items()}


class BoardInput:
    def __init__(self, app: App, stage: Stage, planner: Planner, controls: Controls) -> None:
        self._app = app
        self._controls = controls
        controls.entrance = self._first_at_foot
        self._offered: Choice | None = None
        self._aimed: AnyAction | None = None
        self._stage = stage
        self._planner = planner
        self._director = planner.director
        self._armed = False  # the left button went down on the board, and not to skip an animation
        self._sight: object = None
        self.refusal = ""  # why the last key did nothing

    def update(self, hovered: Widget | None) -> None:
        """A still mouse points at something else when the camera or the fighters have moved."""
        self._lead_pad()
        camera, view = self._stage.camera, self._planner.view
        sight = camera.origin, camera.cell, camera.turn, camera.flat, view
        if sight == self._sight or self._director.playback.busy:
            return
        self._sight = sight
        if not self._app.by_keyboard:
            self.follow_mouse(hovered)
        elif view.progress.choice:
            self._planner.point(None)  # so that the card on show is the chooser's

    def _first_at_foot(self) -> Widget | None:
        at_foot = (each for each in self._controls.widgets if isinstance(each, TileButton | ReplyButton))
        # The bar's own tiles come before the small buttons that have spilled above it.
        return min(at_foot, key=lambda each: each.style is not ButtonStyle.TILE, default=None)

    def _lead_pad(self) -> None:
        """Takes a gamepad to the answers of a new prompt, and to a target of an action chosen on the bar."""
        planner, on_pad = self._planner, self._app.keys.on_pad
        choice = planner.view.progress.choice
        if on_pad and choice and choice is not self._offered and self._prompt_is_up:
            self._offered = choice
            self._controls.start_browsing()
        newly_aimed, self._aimed = planner.chosen not in (None, self._aimed), planner.chosen
        if on_pad and newly_aimed and (planner.parked or planner.cursor not in planner.targets):
            planner.point_at_next_target()
            self._reveal(planner.cursor)

    @property
    def _prompt_is_up(self) -> bool:
        return self._director.listening and isinstance(self._first_at_foot(), ReplyButton)

    def follow_mouse(self, hovered: Widget | None) -> None:
        if hovered:
            cell = self._planner.likely_target if isinstance(hovered, DiceRow) else None
        elif self._planner.mode is Mode.FACE or self._pushing:  # those cells are partly behind the miniature
            cell = self._stage.ground_at(self._app.mouse)
        else:
            cell = self._stage.pick(self._app.mouse, self._planner.view)
        self._planner.point(cell if cell in self._planner.view.board.tiles else None)
        action = hovered.stands_for if isinstance(hovered, TileButton) and not hovered.refusal else None
        self._planner.peek(action if action and action.aimed_at is AimedAt.NOTHING else None)

    @property
    def _pushing(self) -> bool:
        choice = self._planner.view.progress.choice
        return bool(choice and choice.asking is Asking.DIRECTION)

    def _push_towards_cursor(self) -> None:
        view = self._planner.view
        if choice := view.progress.choice:
            for option in choice.options:
                if ahead(view.fighters[choice.other].cell, Facing(option)) == self._planner.cursor:
                    self._director.answer(option)

    def show_selected(self, asked: bool = False) -> None:
        if fighter := self._planner.selected:
            self._stage.camera.follow([fighter.cell])
            if asked:
                self._reveal(fighter.cell)
            if self._app.by_keyboard:
                self._planner.park(fighter.cell)

    def press(self, event: PointerDown) -> None:
        if event.button is PointerButton.LEFT:
            self._armed = self._director.listening and event.clicks == 1
            self._director.skip()

    def click(self) -> None:
        armed, self._armed = self._armed, False
        if armed and self._pushing:
            self._push_towards_cursor()
            return
        if not (armed and self._director.taking_orders):
            return
        planner = self._planner
        on_cursor = self._stage.pick(self._app.mouse, planner.view) == planner.cursor
        if planner.caution and (planner.caution.ends_turn or not on_cursor):
            planner.step_back()
        else:
            planner.confirm()

    def key(self, action: Input | None) -> None:
        director = self._director
        if director.playback.busy and action not in ARROWS:
            director.skip()
            # A key that was pressed in haste must not be spent on the next fighter's action.
            if action not in (Input.UNDO, Input.END_TURN):
                return
            self._planner.catch_up()
        choice = self._planner.view.progress.choice
        if choice and self._app.keys.on_pad:
            self._offered = None  # which brings the focus back to the answers
        elif action in ARROWS:
            self._arrow(self._stage.camera.board_facing(_FACING_OF[ARROWS[action]]))
        elif choice and action in OPTION_KEYS[: len(choice.options)]:
            director.answer(choice.options[OPTION_KEYS.index(action)])
        elif choice and action is Input.REMEMBER:
            director.standing.toggle_remembering()
        elif self._pushing and action is Input.CONFIRM:
            self._push_towards_cursor()
        elif action and director.taking_orders:
            self._order(action)

    def _order(self, action: Input) -> None:
        planner = self._planner
        planner.peek(None)
        if action is Input.CONFIRM:
            planner.confirm()
        elif action is Input.NEXT_FIGHTER:
            planner.select_next()
            self.show_selected(asked=True)
        elif action is Input.MOVE and len(planner.standpoints) > 1:
            planner.next_standpoint()
        elif turn_dial := dial_keys(planner).get(action):
            turn_dial()
            if not planner.standpoints and (cell := planner.likely_target):
                planner.point(cell)
        elif tiles := [tile for tile in (*tiles_for(planner), *extras_for(planner)) if tile.action is action]:
            tiles = [tile for tile in tiles if not tile.refusal] or tiles
            # Tiles that share a key take it in turn.
            chosen = next((index for index, tile in enumerate(tiles) if tile.selected), -1)
            self._use(tiles[(chosen + 1) % len(tiles)])

    def _use(self, tile: BarEntry) -> None:
        planner = self._planner
        self.refusal = tile.refusal
        if tile.refusal:
            return
        again = planner.mode is not Mode.MOVE and tile.selected
        tile.use()
        on_target = planner.standpoints and planner.pointed_at != planner.selected
        if planner.chosen and (again or not on_target):
            planner.point_at_next_target()
            self._reveal(planner.cursor)

    def _arrow(self, facing: Facing) -> None:
        planner = self._planner
        if planner.mode is Mode.FACE and self._director.taking_orders:
            planner.face(facing)
            return
        board = planner.view.board
        start = planner.cursor or (planner.selected.cell if planner.selected else min(board.tiles))
        # The cursor jumps any gap in the board.
        line = (ahead(start, facing, cells) for cells in range(1, max(board.width, board.height)))
        planner.point(next((cell for cell in line if cell in board.tiles), start))
        self._reveal(planner.cursor)

    def _reveal(self, cell: Cell | None) -> None:
        if cell:
            self._stage.camera.reveal(cell)
