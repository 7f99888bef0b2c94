"""The Kivy side of the app. Call `launch.prepare` before importing anything else from here."""
