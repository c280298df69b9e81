compile_error!("this problem has an older form. To bring it up to date, run: cargo refresh");
