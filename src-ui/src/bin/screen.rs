fn main() {
    ui::show_table();
}
