//! Playing a game and taking a lesson, apart from any terminal or page.
