mod faults;
mod fluent;
mod grammar;
mod loading;
