//! The review of a game.

use battaglia_navale::game::Square;

messages! {
    review: "Rivedi", "Review";
    player: "Giocatore", "Player";
    shots_of: "Colpi di", "Shots by";
    shot_number(number: usize): "Colpo {number}", "Shot {number}";
    shot_of(number: usize, all: usize): "Colpo {number} di {all}", "Shot {number} of {all}";
    previous_shot: "Colpo precedente", "Previous shot";
    next_shot: "Colpo successivo", "Next shot";
    game_over: "Fine della partita", "End of the game";
    working_out: "Calcolo delle probabilità…", "Working out the chances…";
    likeliest: "la più probabile", "the likeliest";
    chosen: "casella scelta", "the square chosen";
    was_likeliest(chance: &str): "{chance}%, la più probabile", "{chance}%, the likeliest";
    among_likeliest(chance: &str): "{chance}%, tra le più probabili", "{chance}%, among the likeliest";
    likeliest_was(chance: &str, square: Square, best: &str):
        "{chance}%; in {square} era {best}%", "{chance}%, against {best}% at {square}";
    map_explained:
        "Ogni numero è la probabilità esatta, in percentuale, che lì ci fosse una nave, per quanto si sapeva in quel momento e supponendo una flotta disposta a caso. Il cerchio è la casella scelta, il riquadro la più probabile.",
        "Each figure is the exact chance, in percent, of a ship on that square, as known at that moment and assuming a random fleet. The ring is the square chosen, the frame the likeliest.";

    skill: "Abilità", "Skill";
    luck: "Fortuna", "Luck";
    skill_explained:
        "L’abilità confronta la probabilità delle caselle scelte con quella delle migliori, che il colpo sia andato a segno o no.",
        "Skill compares the chance of the squares chosen with the best on offer, whether or not they hit.";
    luck_explained:
        "La fortuna è il numero di colpi a segno in più o in meno rispetto a quelli attesi da quelle caselle.",
        "Luck is the hits made above or below those to be expected from those squares.";
    the_race: "Testa a testa: colpi a segno", "The race: hits, shot by shot";
    hits_in_shots(name: &str, hits: u32, shots: u32): "{name}: {hits} a segno su {shots}.", "{name}: {hits} of {shots} hit.";

    moments: "Momenti da cui imparare", "Moments to learn from";
    no_moments: "Niente da ridire: ogni colpo aveva il suo perché.", "Nothing to point out: every shot made sense.";
    no_ship_fits(square: Square):
        "In {square} non poteva stare nessuna delle navi rimaste.", "No ship afloat could fit at {square}.";
    left_a_hit(square: Square, best: &str):
        "C’era una nave già colpita da finire: in {square} avevi {best} probabilità su 100.",
        "A ship was hit and still afloat: the chance at {square} was {best}%.";
    better_square(square: Square, chance: &str, better: Square, best: &str):
        "{better} prometteva di più: {best}% contro {chance}% in {square}.",
        "{better} was more promising: {best}% against {chance}% at {square}.";
    try_again: "Riprova", "Try again";
    where_now: "Dove spareresti adesso?", "Where would you fire now?";
    once_more: "Da capo", "Start over";
    back_to_review: "Torna ai colpi", "Back to the review";
    practice_explained: "È solo una prova: la partita non cambia.", "This is only practice: the game stays as it was.";

    admirals_map: "Mappa dell’Ammiraglio", "The Admiral’s map";
    admirals_map_explained:
        "Le probabilità secondo ciò che aveva imparato dalle partite precedenti.",
        "The chances as it saw them, from what earlier games had taught it.";
    admirals_map_elsewhere:
        "La sua mappa si vede solo sul dispositivo di chi ha giocato, perché nasce dalle sue flotte precedenti.",
        "Its own map shows only on the player’s device, as it is made from their earlier fleets.";
    by_its_map(chance: &str): "{chance}% sulla sua mappa", "{chance}% on its own map";

    back: "Indietro", "Back";
    replay_link: "Link della partita", "Replay link";
    back_to_game: "Torna al gioco", "Back to the game";
    replay_link_damaged:
        "Il link della partita è incompleto o danneggiato. Fattelo rimandare per intero.",
        "The replay link is cut off or damaged. Ask for the whole link again.";
    would_spoil:
        "Questo link mostra la flotta di una sfida che non hai ancora giocato.",
        "This link shows the fleet of a challenge that you have not played yet.";
    play_it_first: "Voglio prima giocarla", "Play it first";
    show_anyway: "Mostra comunque", "Show anyway";
}
