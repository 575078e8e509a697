// Command plain is business.get as one would first write it, on mcp-go and
// Lattice's own tables: a statement each for the grant, the counter, the audit
// row and the read. It is what the gate is measured against.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"strings"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/money"
)

func main() {
	url := flag.String("database-url", "", "Lattice's database")
	connections := flag.Int("connections", 32, "the size of the pool")
	flag.Parse()

	config, err := pgxpool.ParseConfig(*url)
	if err != nil {
		log.Fatal(err)
	}
	config.MaxConns = int32(*connections)
	pool, err := pgxpool.NewWithConfig(context.Background(), config)
	if err != nil {
		log.Fatal(err)
	}
	s := server.NewMCPServer("plain", "1")
	s.AddTool(mcp.NewTool(tools.BusinessGet.Name), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		business, err := getBusiness(ctx, pool, strings.TrimPrefix(request.Header.Get("Authorization"), "Bearer "))
		if err != nil {
			return nil, err
		}
		return mcp.NewToolResultStructuredOnly(business), nil
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("The plain server is listening on", listener.Addr())
	log.Fatal(http.Serve(listener, server.NewStreamableHTTPServer(s, server.WithStateLess(true), server.WithDisableStreaming(true))))
}

func getBusiness(ctx context.Context, pool *pgxpool.Pool, key string) (b api.BusinessGetOutput, err error) {
	var tenantID, grantID string
	if err := pool.QueryRow(ctx, `
		SELECT g.tenant_id, g.id FROM credentials c JOIN grants g ON (g.tenant_id, g.id) = (c.tenant_id, c.grant_id)
		WHERE c.hash = $1 AND g.revoked_at IS NULL AND (g.expires_at IS NULL OR g.expires_at > now()) AND 'agent:read' = ANY(g.scopes)`,
		id.Hash(key)).Scan(&tenantID, &grantID); err != nil {
		return b, err
	}
	var calls int
	if err := pool.QueryRow(ctx, `
		UPDATE grants SET calls = CASE WHEN call_day = current_date THEN calls + 1 ELSE 1 END, call_day = current_date
		WHERE tenant_id = $1 AND id = $2 AND (call_day < current_date OR calls < daily_calls) RETURNING calls`,
		tenantID, grantID).Scan(&calls); err != nil {
		return b, err
	}
	if _, err := pool.Exec(ctx, `
		INSERT INTO audit (tenant_id, actor_id, id, at, via, action, outcome) VALUES ($1, $2, $3, now(), 'mcp', $4, 'ok')`,
		tenantID, grantID, id.New("au"), tools.BusinessGet.ID); err != nil {
		return b, err
	}
	err = pool.QueryRow(ctx, `
		SELECT id, slug, name, description, timezone, now(), currency, email, phone, website, booking_paused, reminder_hours
		FROM tenants WHERE id = $1`,
		tenantID).Scan(&b.ID, &b.Slug, &b.Name, &b.Description, &b.Timezone, &b.Now, &b.Currency,
		&b.Email, &b.Phone, &b.Website, &b.BookingPaused, &b.ReminderHours)
	b.CurrencyDecimals = money.Digits(b.Currency)
	return b, err
}
