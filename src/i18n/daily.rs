//! The daily challenge and its calendar.

use super::Words;
use battaglia_navale::game::Date;

messages! {
    daily: "Sfida del giorno", "Daily challenge";
    daily_short: "Sfida", "Daily";
    challenge(number: u32): "Sfida #{number}", "Challenge #{number}";
    todays_challenge: "Sfida di oggi", "Today’s challenge";
    new_challenge_out: "È uscita la sfida di oggi.", "Today’s challenge is out.";
    yesterday_unfinished:
        "La sfida di ieri vale ancora per la serie.",
        "Yesterday’s challenge still counts today.";
    finish_it: "Finiscila", "Finish it";
    finish_yesterdays: "Finisci quella di ieri", "Finish yesterday’s";
    play_it: "Giocala", "Play it";
    day_to_come: "Quella sfida non è ancora uscita.", "That challenge is not out yet.";
    day_before_first:
        "La prima sfida è del 1º dicembre 2026: prima non ce ne sono.",
        "The first challenge is that of 1 December 2026: there is none before it.";

    sunk_first:
        "Il Capitano ha affondato la tua flotta, ma la sfida non è finita: continua a sparare per avere un punteggio.",
        "The Captain sank your fleet, but the challenge is not over: keep firing to get a score.";
    keep_firing: "Continua", "Keep firing";
    fire_on: "Continua a sparare per il punteggio", "Fire on for a score";
    give_up: "Rinuncia", "Give up";
    give_up_challenge: "Rinuncia alla sfida", "Give up the challenge";
    ask_give_up: "Rinunciare alla sfida?", "Give up the challenge?";
    no_second_try:
        "Vedrai la flotta nemica, ma resterai senza punteggio e il giorno non conterà nella serie. Non c’è un secondo tentativo.",
        "You will see the enemy fleet, but get no score, and the day will not count in your streak. There is no second try.";
    you_gave_up: "Hai rinunciato", "You gave up";

    fleet_sunk: "Flotta affondata", "Fleet sunk";
    in_shots(shots: u32): "in {shots} colpi", "in {shots} shots";
    sunk_in(shots: u32): "Flotta affondata in {shots} colpi.", "Fleet sunk in {shots} shots.";
    stored_replay_damaged:
        "I colpi salvati sono danneggiati, quindi la partita non si può mostrare.",
        "Its stored shots are damaged, so the game cannot be shown.";
    tried_twice: "Giocata due volte: vale quella finita prima.", "Played twice: the try that ended first counts.";
    second_try: "secondo tentativo, non conta", "second try, not counted";
    captain_beaten: "Meglio del Capitano!", "You beat the Captain!";
    target_beaten: "Obiettivo battuto!", "Target beaten!";
    to_beat_explained(shots: u32):
        "Al Capitano servono {shots} colpi per questa stessa flotta.", "The Captain needs {shots} shots for this same fleet.";
    calendar: "Calendario", "Calendar";
    your_shots: "I tuoi colpi", "Your shots";
    to_beat: "Da battere", "To beat";
    streak: "Serie", "Streak";
    current_streak: "Serie attuale", "Current streak";
    best_streak: "Serie migliore", "Best streak";
    next_challenge_in(hours: u32, minutes: u32):
        "Prossima sfida tra {hours}\u{a0}h\u{a0}{minutes}\u{a0}min.", "Next challenge in {hours} h {minutes} min.";
    late: "in ritardo", "played late";
    played_late: "Sfida recuperata in ritardo.", "Played late.";
    played_late_hint: "In ritardo: non vale per la serie", "Late: it will not count in the streak";
    share_score(shots: u32, captain: u32): "{shots} colpi (Capitano: {captain})", "{shots} shots (Captain: {captain})";
    share_gave_up(captain: u32): "Senza punteggio (Capitano: {captain})", "No score (Captain: {captain})";

    earlier_month: "Mese precedente", "Previous month";
    later_month: "Mese successivo", "Next month";
    under_way: "in corso", "under way";
    to_play: "da giocare", "to play";
    closed: "non disponibile", "closed";
    calendar_explained:
        "Sotto ogni giorno, i colpi che ti sono serviti. Puoi recuperare un giorno saltato: avrà un asterisco e non conterà nella serie.",
        "Under each day, the shots you needed. You can play a missed day: it gets an asterisk and does not count in the streak.";
}

impl Words {
    pub fn battle_won(self, won: bool) -> &'static str {
        if won {
            self.pick("Battaglia vinta", "Battle won")
        } else {
            self.pick("Battaglia persa", "Battle lost")
        }
    }

    pub fn month(self, month: u8) -> &'static str {
        self.nth(
            "dicembre,gennaio,febbraio,marzo,aprile,maggio,giugno,luglio,agosto,settembre,ottobre,novembre",
            "December,January,February,March,April,May,June,July,August,September,October,November",
            month.into(),
        )
    }

    pub fn weekday_initial(self, from_monday: u8) -> &'static str {
        self.nth("L,M,M,G,V,S,D", "M,T,W,T,F,S,S", from_monday.into())
    }

    pub fn short_date(self, date: Date) -> String {
        format!("{} {}", date.day(), &self.month(date.month())[..3])
    }
}
