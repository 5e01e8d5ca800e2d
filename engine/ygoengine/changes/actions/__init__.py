"""What effects and the rules do to cards and players. They reach `dispatch` only through `Game.dispatch`."""
