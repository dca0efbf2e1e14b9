//! Rooms and matches between friends.

use super::Words;
use crate::room::{Cheat, Connection};
use battaglia_navale::game::Square;

messages! {
    friends: "Gioca con gli amici", "Play with friends";
    friend: "Ospite", "Guest";
    private_room: "Stanza privata", "Private room";
    room_of(people: usize): "Stanza · {people}", "Room · {people}";
    unread: "ci sono novità", "something new";
    invite:
        "Manda questo link a chi vuoi invitare. Entra solo chi ce l’ha.",
        "Send this link to whoever you want to invite. Only those who have it can come in.";
    invite_more: "Invita altri", "Invite more";
    qr_code: "Codice QR del link", "QR code of the link";
    your_name: "Il tuo nome", "Your name";
    rename: "Cambia", "Change";
    chat: "Chat", "Chat";
    message: "Messaggio", "Message";
    send: "Invia", "Send";
    not_said:
        "Messaggio non inviato: manca la connessione, o ne hai mandati troppi di fila.",
        "Not sent: there is no connection, or you sent too many in a row.";
    that_is_you(name: &str): "{name} (tu)", "{name} (you)";
    hosting: "ha aperto la stanza", "host";
    watching: "guarda", "watching";
    playing: "gioca", "playing";
    ready_now: "vuole giocare", "ready";
    away: "assente", "away";
    direct: "connessione diretta", "direct connection";
    relayed: "connessione tramite relay", "relayed connection";
    connecting: "Connessione alla stanza…", "Connecting to the room…";
    has_arrived(name: &str): "{name} è nella stanza.", "{name} is in the room.";
    is_ready(name: &str): "{name} vuole giocare.", "{name} is ready.";
    has_left(name: &str): "{name} ha lasciato la stanza", "{name} has left the room";
    now_watching(name: &str): "Stai guardando la partita di {name}.", "You are watching {name}’s game.";
    awaited_by(name: &str): "{name} ti aspetta.", "{name} is waiting for you.";
    to_the_match: "Vai alla partita", "Go to the match";
    is_away(name: &str): "{name} non è in linea", "{name} is away";

    ready: "Pronto", "Ready";
    press_ready: "Premi Pronto per giocare", "Press Ready to play";
    waiting_for_host: "In attesa che la partita cominci", "Waiting for the 1 v 1 to start";
    switch_to_duel: "Passa a 1 contro 1", "Switch to 1 v 1";
    new_match: "1 contro 1", "1 v 1";
    against(name: &str): "Contro {name}", "Against {name}";
    place_and_confirm: "Schiera la flotta e conferma", "Place your fleet, then confirm";
    both_placing: "Stanno schierando le flotte", "They are placing their fleets";
    fleet_ready: "Flotta schierata", "Fleet ready";
    is_placing(name: &str): "{name} sta schierando la sua", "{name} is placing theirs";
    by_the_coin: "Per sorteggio", "By the toss of a coin";
    by_turns: "Si comincia a turno", "You take turns to start";
    fire: "Fuoco!", "Fire!";
    awaiting_answer(square: Square): "Colpo in volo su {square}…", "Shot on its way to {square}…";
    reconnecting: "Riconnessione…", "Reconnecting…";
    no_answer: "Nessuna risposta", "No answer";
    waiting_for(name: &str): "In attesa di {name}", "Waiting for {name}";

    verified: "Partita verificata", "Verified game";
    not_opened(name: &str):
        "Non verificata: {name} non ha mostrato la sua flotta, e finché non lo fa il risultato non conta.",
        "Unverified: {name} has not revealed their fleet, and until they do the result does not count.";
    cheated(name: &str, cheat: &str): "{name} ha barato: {cheat}.", "{name} cheated: {cheat}.";
    false_miss(square: Square): "ha detto acqua in {square}, ma non può provarlo", "a false miss at {square}";
    false_hit(square: Square): "ha detto colpito in {square}, ma non può provarlo", "a false hit at {square}";
    rematch: "Rivincita", "Rematch";
    wants_rematch(name: &str): "{name} chiede la rivincita", "{name} wants a rematch";
    back_to_solo: "Partita singola", "Solo game";
    resign: "Abbandona", "Resign";
    ask_resign: "Abbandonare la partita?", "Resign this match?";
    resign_explained: "La vittoria va al tuo avversario.", "Your opponent wins it.";
    you_resigned: "Hai abbandonato", "You resigned";
    resigned(name: &str): "{name} ha abbandonato", "{name} resigned";
    interrupt: "Interrompi la partita", "Call off the match";
    call_off: "Interrompi", "Call off";
    ask_interrupt: "Interrompere la partita?", "Call off the match?";
    interrupted: "Partita interrotta", "Match interrupted";
    no_winner: "Non vince e non perde nessuno.", "Nobody wins and nobody loses.";
    leave_room: "Esci dalla stanza", "Leave the room";
    ask_leave: "Uscire dalla stanza?", "Leave the room?";
    leave_explained: "Potrai rientrare con lo stesso link.", "You can come back with the same link.";
    leaving_resigns: "Se esci adesso, la vittoria va al tuo avversario.", "If you leave now, your opponent wins the match.";
    leaving_calls_off:
        "Se esci adesso, la partita viene interrotta senza vincitore e non si potrà riprendere.",
        "If you leave now, the match is called off with no winner, and cannot be resumed.";
    leaving_ends_match:
        "La partita in corso nell’altra scheda finisce qui, e può contare come una sconfitta.",
        "The match under way in the other tab ends here, and may count as a loss.";
    erasing_leaves: "Uscirai anche dalla stanza.", "You will also leave the room.";
    ask_change_room: "Lasciare la partita per un’altra stanza?", "Leave this match for another room?";
    change_room: "Cambia stanza", "Change room";
    room_elsewhere:
        "Quella stanza è su un altro sito: apri il link nel browser.",
        "That room is on another site: open its link in the browser.";

    open_elsewhere: "Stanza aperta in un’altra scheda", "Room open in another tab";
    in_other_tab:
        "Sei già in questa stanza da un’altra scheda. Puoi continuare lì, oppure spostarti qui.",
        "You are already in this room in another tab. Carry on there, or move here.";
    play_here: "Continua qui", "Play here";
    room_link_cut:
        "Il link della stanza è incompleto o danneggiato. Fattelo rimandare per intero.",
        "The room’s link is cut off or damaged. Ask for the whole link again.";
}

impl Words {
    pub fn default_name(self, draw: u32) -> String {
        let animal = self.nth(
            "Delfino,Orca,Polpo,Squalo,Gabbiano,Narvalo,Tonno,Foca,Manta,Granchio,Balena,Pinguino",
            "Dolphin,Orca,Octopus,Shark,Seagull,Narwhal,Tuna,Seal,Manta,Crab,Whale,Penguin",
            (draw % 12) as usize,
        );
        animal.to_owned()
    }

    /// What is wrong with the connection, and what to do about it.
    pub fn trouble(self, connection: Connection, host: bool) -> Option<&'static str> {
        Some(match connection {
            Connection::Connecting | Connection::Connected => return None,
            Connection::HostAway => self.pick(
                "Chi ha aperto la stanza non è in linea. Lascia aperta questa pagina: vi collegherete automaticamente appena torna. Intanto puoi giocare.",
                "The host is away. Keep this page open: you will connect by yourselves when they are back. You can play meanwhile.",
            ),
            Connection::HostLeft => self.pick(
                "Chi ha aperto la stanza è uscito. Chiedi un nuovo link, o esci e apri una stanza tua.",
                "The host has left the room. Ask for a new link, or leave and open a room of your own.",
            ),
            Connection::NoServer => self.pick(
                "Il server che mette in contatto i giocatori non risponde. Controlla la connessione: il gioco riprova da solo, e può metterci fino a un minuto.",
                "The server that introduces players cannot be reached. Check your connection: the game keeps trying, and may take up to a minute.",
            ),
            Connection::ServerBusy => self.pick(
                "Il server è troppo affollato in questo momento. Lascia aperta la pagina: il gioco riprova da solo.",
                "The server is too busy just now. Keep the page open: the game keeps trying.",
            ),
            Connection::NoWebRtc => self.pick(
                "Per giocare con gli amici serve WebRTC, che in questo browser manca o è disattivato. Apri il link in un altro browser.",
                "Playing with friends needs WebRTC, which this browser lacks or has turned off. Open the link in another browser.",
            ),
            Connection::NoRoute => self.pick(
                "Vi siete trovati, ma le vostre reti non riescono a collegarsi. Provate sullo stesso Wi-Fi, su un’altra rete o senza VPN.",
                "You found each other, but there is no route between your networks. Try the same Wi-Fi, another network, or no VPN.",
            ),
            Connection::OtherVersion => self.pick(
                "Qualcuno nella stanza ha un’altra versione del gioco. Ricaricate tutti la pagina.",
                "Someone in the room has another version of the game. All of you should reload the page.",
            ),
            Connection::Full if host => self.pick(
                "Troppe connessioni alla stanza. Il gioco riprova da solo; se non basta, esci e aprine un’altra.",
                "There are too many connections to the room. The game keeps trying; if that fails, leave and open another.",
            ),
            Connection::Full => self.pick(
                "La stanza è piena: ci sono già otto persone. Lascia aperta la pagina per entrare appena si libera un posto.",
                "The room is full: eight people are in it. Keep the page open to come in when a place is free.",
            ),
        })
    }

    pub fn cheat(self, cheat: Cheat) -> String {
        match cheat {
            Cheat::FalseMiss(square) => return self.false_miss(square),
            Cheat::FalseHit(square) => return self.false_hit(square),
            Cheat::FalseSinking => {
                self.pick("ha dichiarato un falso affondamento", "a false sinking")
            }
            Cheat::MovedShip => self.pick("ha spostato una nave", "a ship was moved"),
            Cheat::IllegalFleet => self.pick(
                "le sue navi si sovrappongono o escono dalla griglia",
                "their ships overlap or leave the grid",
            ),
            Cheat::ShortFleet => {
                self.pick("la sua flotta non era completa", "their fleet was short")
            }
            Cheat::HeldBackSinking => {
                self.pick("ha taciuto un affondamento", "a sinking was held back")
            }
            Cheat::ImpossibleAnswers => self.pick(
                "nessuna flotta regolare dà quelle risposte",
                "their answers fit no legal fleet",
            ),
            Cheat::OutOfTurn => self.pick("ha giocato fuori turno", "a move out of turn"),
            Cheat::RepeatedShot => self.pick(
                "ha sparato due volte nella stessa casella",
                "two shots at one square",
            ),
            Cheat::TwoFaced => self.pick(
                "ha dato due versioni della stessa mossa",
                "two versions of one move",
            ),
            Cheat::RiggedCoin => self.pick("ha truccato la moneta", "a rigged coin"),
        }
        .to_owned()
    }
}
