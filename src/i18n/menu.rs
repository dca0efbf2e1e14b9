//! The menu, the levels, the rules, and messages about saving.

use super::Words;
use battaglia_navale::ai::{Habit, Level};

messages! {
    menu: "Menu", "Menu";
    modes: "Modalità", "Modes";
    close: "Chiudi", "Close";
    dismiss: "Chiudi l’avviso", "Dismiss";
    language: "Lingua", "Language";
    theme: "Tema", "Theme";
    theme_auto: "Auto", "Auto";
    theme_light: "Chiaro", "Light";
    theme_dark: "Scuro", "Dark";
    sound: "Suoni", "Sound";
    coach: "Allenatore", "Coach";
    coach_explained:
        "Nelle partite singole mostra le probabilità in tempo reale. Queste partite non valgono per i record.",
        "Shows the chances live in solo games. Such games set no record.";
    ask_new_game: "Iniziare una nuova partita?", "Start a new game?";
    game_is_lost: "La partita in corso verrà abbandonata.", "The game under way will be abandoned.";

    opponent: "Avversario", "Opponent";
    none_peeks:
        "Nessuno dei tre vede le tue navi: conoscono solo l’esito dei propri colpi.",
        "None of them sees your ships: they know only the results of their own shots.";
    learning: "L’Ammiraglio impara", "The Admiral learns";
    learning_explained:
        "Studia le flotte che hai disposto tu nelle partite finite contro il computer, solo su questo dispositivo.",
        "It studies the fleets you arranged in finished games against the computer, on this device only.";
    has_noticed(habits: &str): "Ha notato che {habits}.", "It has noticed that {habits}.";
    noticed_nothing(fleets: usize):
        "Per ora non ha notato abitudini. Flotte studiate: {fleets}.",
        "It has noticed no habit so far. Fleets studied: {fleets}.";
    played_on(habit: &str): "L’Ammiraglio aveva notato che {habit}.", "The Admiral had noticed that {habit}.";
    forget: "Fagli dimenticare tutto", "Make it forget";
    ask_forget: "Fargli dimenticare tutto?", "Make the Admiral forget?";
    forget_explained:
        "L’Ammiraglio perde tutte le tue flotte che ha studiato. Non si può annullare.",
        "It loses every fleet of yours that it has studied. This cannot be undone.";
    forgotten: "L’Ammiraglio ha dimenticato le tue abitudini.", "The Admiral has forgotten your habits.";

    rules: "Regole", "Rules";
    rules_aim:
        "Tu e l’avversario nascondete cinque navi a testa. Vince chi per primo le affonda tutte.",
        "You and your opponent each hide five ships. The first to sink all five wins.";
    rules_turn:
        "Tocca una casella del radar per mirare e toccala ancora per sparare. Se colpisci spari di nuovo; se è acqua il turno passa. Scopri quale nave hai colpito solo quando affonda.",
        "Tap a square of the radar to aim, and tap it again to fire. A hit shoots again; a miss passes the turn. You learn which ship you hit only when it sinks.";
    rules_fleet:
        "Le navi stanno in orizzontale o in verticale. Possono toccarsi, ma non sovrapporsi. Puoi spostare le tue fino al primo colpo.",
        "Ships lie across or down. They may touch, but not overlap. You can move yours until the first shot.";
    rules_daily:
        "Ogni giorno la stessa flotta per tutti, con un solo tentativo. Il punteggio è il numero di colpi che ti servono per affondarla: cerca di fare meglio del Capitano.",
        "Each day, the same fleet for everyone, and one try. Your score is the shots you need to sink it: try to beat the Captain’s.";
    rules_friends:
        "Manda il link della tua stanza a chi vuoi. Ogni risposta arriva con la sua prova, quindi chi bara viene scoperto.",
        "Send your room’s link to whoever you like. Every answer comes with its proof, so a cheat is found out.";
    keyboard: "Tastiera", "Keyboard";
    rules_keyboard:
        "Con le frecce ti sposti sulla griglia; con Invio o Spazio miri e poi spari. Mentre disponi la flotta, R ruota la nave ed Esc annulla.",
        "Arrows move over the grid; Enter or Space aims, then fires. While you arrange the fleet, R rotates the ship and Esc cancels.";

    share: "Condividi", "Share";
    copy: "Copia", "Copy";
    link: "Link", "Link";
    text_to_share: "Testo da condividere", "Text to share";
    copied: "Copiato.", "Copied.";
    not_copied:
        "Il browser non permette di copiare da qui: seleziona il testo e copialo a mano.",
        "This browser does not let the page copy: select the text and copy it yourself.";
    link_is_local:
        "Questo link funziona solo su questo dispositivo. Per usarlo altrove, apri il gioco da un indirizzo raggiungibile anche dagli altri.",
        "This link works on this device only. To use it elsewhere, open the game at an address that others can reach.";
    link_newer:
        "Questo link viene da una versione più recente del gioco. Ricarica la pagina e riaprilo.",
        "This link comes from a newer version of the game. Reload the page and open it again.";
    link_cut:
        "Il link è incompleto o danneggiato. Fattelo rimandare per intero.",
        "The link is cut off or damaged. Ask for the whole link again.";
    link_unknown:
        "Il gioco non conosce questo link: è danneggiato, o viene da una versione più recente.",
        "The game does not know this link: it is damaged, or comes from a newer version.";
    open_a_link: "Apri un link", "Open a link";
    paste: "Incolla", "Paste";
    paste_explained:
        "Incolla qui il link di una stanza, di una sfida o di una partita, oppure le statistiche copiate come testo.",
        "Paste here the link to a room, a challenge or a game, or a record that was copied as text.";
    link_or_record: "Link o statistiche", "Link or record";
    open_pasted: "Apri", "Open";
    nothing_pasted:
        "In questo testo non c’è né un link del gioco né una copia delle statistiche.",
        "This text holds neither a link of the game nor a copy of a record.";

    part_failed: "Non è stato possibile scaricare una parte del gioco. Controlla la connessione e riprova.", "A part of the game could not be downloaded. Check your connection and try again.";
    retry_loading: "Riprova", "Try again";
    reload: "Ricarica", "Reload";
    cannot_save:
        "Impossibile salvare: la memoria del browser è piena o bloccata. Puoi giocare, ma chiudendo la pagina perdi i progressi.",
        "The game cannot save: the browser’s storage is full or blocked. You can play on, but closing the page loses your progress.";
    save_damaged:
        "Un salvataggio era danneggiato. È stato messo da parte, senza cancellarlo.",
        "A save was damaged. It has been set aside, not deleted.";
    save_newer:
        "Un salvataggio viene da una versione più recente del gioco. È stato messo da parte, senza cancellarlo.",
        "A save comes from a newer version of the game. It has been set aside, not deleted.";
    other_tab_newer:
        "Un’altra scheda ha salvato dati che questa non sa leggere. Ricarica per continuare a salvare.",
        "Another tab saved something that this one cannot read. Reload to keep saving.";
}

impl Words {
    pub fn level(self, level: Level) -> &'static str {
        match level {
            Level::Sailor => self.pick("Marinaio", "Sailor"),
            Level::Captain => self.pick("Capitano", "Captain"),
            Level::Admiral => self.pick("Ammiraglio", "Admiral"),
        }
    }

    pub fn level_explained(self, level: Level) -> &'static str {
        match level {
            Level::Sailor => self.pick(
                "Spara un po’ a caso. Adatto ai bambini.",
                "Hunts at random. Good for children.",
            ),
            Level::Captain => self.pick(
                "Mira dove le navi sono più probabili.",
                "Aims where ships are likeliest.",
            ),
            Level::Admiral => self.pick(
                "Calcola tutto, nasconde bene le navi e impara le tue abitudini.",
                "Counts every fleet, hides well and learns your habits.",
            ),
        }
    }

    pub fn habit(self, habit: Habit) -> &'static str {
        match habit {
            Habit::Apart => self.pick(
                "le tue navi non si toccano quasi mai",
                "your ships hardly ever touch",
            ),
            Habit::Touching => {
                self.pick("metti spesso le navi a contatto", "your ships often touch")
            }
            Habit::Edges => self.pick("ti piacciono i bordi", "you like the edges"),
            Habit::Centre => self.pick("stai alla larga dai bordi", "you keep away from the edges"),
            Habit::Across => self.pick(
                "preferisci le navi in orizzontale",
                "you like to lay ships across",
            ),
            Habit::Down => self.pick(
                "preferisci le navi in verticale",
                "you like to lay ships down the columns",
            ),
            Habit::OneArea => self.pick(
                "hai una zona preferita",
                "you have a favourite part of the grid",
            ),
            Habit::SameLayout => {
                self.pick("riusi le stesse disposizioni", "you reuse your layouts")
            }
        }
    }
}
