# A Four in a Row bot that knows only what docs/bots.md says. It fills the columns from the middle outwards.
use strict;
use warnings;
use JSON::PP;

$| = 1;
while (my $line = <STDIN>) {
    my $message = decode_json($line);
    if ($message->{type} eq 'hello') {
        print encode_json({ name => 'Stacker' }), "\n";
    }
    elsif ($message->{type} eq 'move') {
        my %height;
        $height{$_}++ for @{ $message->{view}{moves} };
        my ($column) = grep { ($height{$_} // 0) < 6 } 4, 3, 5, 2, 6, 1, 7;
        print STDERR "column $column has room\n";
        print encode_json({ move => { column => 0 + $column } }), "\n";
    }
}
