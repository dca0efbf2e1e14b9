//! The record and its backup file.

messages! {
    record: "Statistiche", "Record";
    loading: "Un attimo…", "One moment…";
    no_games_yet: "Qui troverai le partite concluse.", "The games you finish will appear here.";
    games: "Partite", "Games";
    played: "Giocate", "Played";
    won: "Vinte", "Won";
    best: "Record", "Best";
    mean: "Media", "Mean";
    accuracy_short: "Prec.", "Acc.";
    friends_short: "Amici", "Friends";
    totals_explained:
        "Record e media sono i colpi serviti per affondare tutta la flotta; Prec. è la precisione.",
        "Best and mean are the shots it took to sink a whole fleet; Acc. is accuracy.";
    shots_per_game: "Colpi per partita", "Shots per game";
    fleet_afloat: "Flotta non affondata", "Fleet not sunk";
    shots_chart(games: usize, fewest: u32, most: u32):
        "Colpi nelle ultime partite ({games}): da {fewest} a {most}.",
        "Shots in the latest games ({games}): from {fewest} to {most}.";
    past_games: "Partite concluse", "Finished games";
    was_won: "Vinta", "Won";
    was_lost: "Persa", "Lost";
    assisted: "con allenatore", "assisted";
    newer: "Più recenti", "Newer";
    older: "Meno recenti", "Older";
    entries_unreadable(games: usize):
        "Partite salvate che questa versione non sa leggere: {games}. Restano dove sono.",
        "Saved games that this version cannot read: {games}. They are left as they are.";

    your_data: "I tuoi dati", "Your data";
    data_explained:
        "Restano su questo dispositivo. Esportali in un file per conservarli o portarli su un altro telefono: l’importazione li unisce a quelli che trova.",
        "It stays on this device. Export it to a file to keep it or carry it to another phone: importing merges it with what is there.";
    export: "Esporta", "Export";
    import: "Importa", "Import";
    imported(games: usize): "Importazione completata. Partite nuove: {games}.", "Import complete. New games: {games}.";
    import_not_kept:
        "Le partite importate non sono state salvate: la memoria del browser è piena o bloccata. Conserva il file.",
        "The imported games could not be saved: the browser’s storage is full or blocked. Keep the file.";
    nothing_changed: "Non è cambiato nulla.", "Nothing was changed.";
    file_unreadable: "Il browser non è riuscito a leggere il file.", "The browser could not read the file.";
    file_empty: "Il file è vuoto.", "The file is empty.";
    file_too_large(megabytes: usize): "Il file supera i {megabytes} MB.", "The file is larger than {megabytes} MB.";
    file_foreign: "Non è un file esportato da Battaglia navale.", "This is not a file exported by Battaglia navale.";
    file_cut_off: "Il file è incompleto: esportalo di nuovo.", "The file is cut off: export it again.";
    file_newer:
        "Il file viene da una versione più recente del gioco: ricarica la pagina e riprova.",
        "The file comes from a newer version of the game: reload the page and try again.";
    file_damaged(line: usize): "Il file è danneggiato alla riga {line}.", "The file is damaged at line {line}.";
    file_unsound(game: usize):
        "La partita numero {game} del file ha valori impossibili.", "Game number {game} in the file has impossible figures.";
    erase: "Cancella tutto", "Erase everything";
    ask_erase: "Cancellare tutto?", "Erase everything?";
    erase_explained:
        "Partite, statistiche, serie, stanze e impostazioni spariranno da questo dispositivo. Non si può annullare.",
        "Games, record, streak, rooms and settings will be removed from this device. This cannot be undone.";
}
