"""The board inside an app of your own. Run it: python examples/embedded.py"""

from kivy.app import App
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.button import Button

from marubatsu import Outcome
from marubatsu.app.ui.embed import GameBoard


class WaitingRoom(App):
    def build(self) -> BoxLayout:
        self.board = GameBoard("classic", opponent="weak")
        self.board.bind(on_game_over=self.show_result)
        self.button = Button(text="Start again", size_hint_y=0.15)
        self.button.bind(on_release=lambda _: self.board.retry())
        layout = BoxLayout(orientation="vertical")
        layout.add_widget(self.board)
        layout.add_widget(self.button)
        return layout

    def show_result(self, _board: GameBoard, outcome: Outcome) -> None:
        result = {0: "You won", 1: "You lost", None: "A draw"}[outcome.winner]
        self.button.text = f"{result}. Start again"


if __name__ == "__main__":
    WaitingRoom().run()
