"""The teacher's widget: it sets homework, and shows what came back."""
